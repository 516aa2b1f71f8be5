import assert from "node:assert/strict";
import { page as htmlPage } from "../../lib/display/page.ts";
import { cleaners, tornado } from "../../lib/mod.ts";
import { eventually, inTempDir } from "../support.ts";
import { inBrowser, screenshot } from "./support.ts";

const rooms = cleaners.player(cleaners.simulate(cleaners.examples.studio), {
  title: "</script><b>",
});
const sands = tornado.player(tornado.simulate(tornado.examples.dunes), {
  range: [10, 13],
  lang: "ko",
});

Deno.test("two players on a page play, pause, step, slide and take keys, each by itself", () =>
  inTempDir((folder) =>
    inBrowser(async (browser) => {
      await Deno.writeTextFile(
        `${folder}/a.html`,
        htmlPage("Players", "en", rooms.html + sands.html),
      );
      const page = await browser.newPage();
      const trouble = [];
      page.on("pageerror", (error) => trouble.push(error.message));
      page.on("request", (request) =>
        /^(?:file|data):/.test(request.url()) || trouble.push(request.url()));
      await page.goto(`file://${folder}/a.html`);
      const [first, second] = [0, 1].map((i) =>
        page.locator(".dustdevil-player").nth(i)
      );
      const caption = (player) => player.locator("[aria-live]").textContent();
      const press = (player, name) => player.getByRole("button", { name, exact: true }).click();
      const picture = () => first.locator("img").getAttribute("src");

      await press(first, "Step forward");
      const pictureOfTurn1 = await picture();
      assert.match(await caption(first), /^Turn 1:/);
      for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
      assert.match(await caption(first), /^Turn 2:/);
      assert.notEqual(await picture(), pictureOfTurn1);
      await press(first, "Step back");
      assert.equal(await picture(), pictureOfTurn1);
      await first.getByRole("slider").fill("4");
      await page.keyboard.press("ArrowLeft");
      assert.match(await caption(first), /^Turn 3:/);

      await press(first, "Play");
      await eventually(async () => !/^Turn 3:/.test(await caption(first)), "play to advance");
      await press(first, "Pause");
      const paused = await caption(first);
      assert.match(await caption(second), /^10번째/);
      await press(second, "재생");
      await eventually(async () => /^13번째/.test(await caption(second)), "play to reach the end");
      await second.getByRole("button", { name: "재생" }).waitFor();
      assert.equal(await caption(first), paused);
      assert.ok(
        await first.locator("img").evaluate((image) =>
          image.decode().then(() => image.naturalWidth > 0)
        ),
      );
      assert.deepEqual([trouble, await page.locator("b").count()], [[], 0]);
    })
  ));

Deno.test("without scripts, a saved player shows its last frame and no dead controls", () =>
  inTempDir((folder) =>
    inBrowser(async (browser) => {
      await rooms.save(`${folder}/a.html`);
      const page = await browser.newPage({ javaScriptEnabled: false });
      await page.goto(`file://${folder}/a.html`);
      assert.ok((await page.locator("img").boundingBox()).height > 300);
      assert.match(await page.locator("main").innerText(), /This is a still[^]*Turn 10:/);
      assert.equal(await page.locator("button, input").count(), 0);
    })
  ));

Deno.test("players work where their scripts are moved to the output's wrapper, as in VS Code", () =>
  inBrowser(async (browser) => {
    const page = await browser.newPage();
    await page.evaluate((html) => {
      const wrapper = document.body.appendChild(document.createElement("div"));
      wrapper.innerHTML = html;
      for (const { textContent } of [...wrapper.querySelectorAll("script")]) {
        wrapper.appendChild(Object.assign(document.createElement("script"), { textContent }))
          .remove();
      }
    }, rooms.html + sands.html);
    await page.getByRole("button", { name: "Step forward" }).click();
    await page.getByRole("button", { name: "다음" }).click();
    assert.match(
      (await page.locator("[aria-live]").allTextContents()).join("|"),
      /^Turn 1:.*\|11번째/,
    );
  }));

Deno.test("on a phone, every frame of a player fits the width", () =>
  inBrowser(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    const player = cleaners.player(cleaners.simulate(cleaners.examples.office), {
      phases: true,
      range: [0, 2],
    });
    await page.setContent(`<body style="margin:12px">${player.html}`);
    await page.getByLabel("Step forward").click();
    const shown = () =>
      page.locator("img").evaluate((
        image,
      ) => [decodeURIComponent(image.currentSrc), image.getBoundingClientRect().right]);
    await eventually(async () => /move phase/.test((await shown())[0]), "the next frame");
    assert.ok((await shown())[1] <= 390);
    await screenshot(page, "player-phone");
  }));
