// A post as a notebook, to edit and publish.
import type { ICodeCell, IMarkdownCell, INotebookContent } from "@jupyterlab/nbformat";
import { type Block, toMarkdown } from "../prose/blocks.ts";
import { isWorked, type Outline, WORKED } from "./outline.ts";
import { POST_WORDS } from "./words.ts";

export function draftNotebook(outline: Outline): INotebookContent {
  const { problem, title, labelling, steps, customRules } = outline;
  const lines = (text: string): string[] => text.split(/(?<=\n)/);
  const markdown = (blocks: readonly Block[]): IMarkdownCell => ({
    cell_type: "markdown",
    metadata: {},
    source: lines(blocks.map((block) => toMarkdown(block)).join("\n\n")),
  });
  // The tags keep these cells out of the published post. Their outputs stay.
  const code = (source: string, tag = "remove-input"): ICodeCell => ({
    cell_type: "code",
    metadata: { tags: [tag] },
    source: lines(source),
    execution_count: null,
    outputs: [],
  });
  const rules = customRules ? `, ${JSON.stringify(customRules)}` : "";
  const setup = [
    `import { ${problem} } from "dustdevil";\n`,
    `const labels = { lang: "${labelling.lang}", origin: ${labelling.origin} } as const;`,
    `const run = ${problem}.simulate(${problem}.parse(input)${rules});`,
    // The writer may put in an input that is too short for a chosen step.
    ...outline.areStepsChosen
      ? [
        `const steps = [${steps.join(", ")}].filter((step) =>`,
        `  step <= run.length || console.warn(\`dustdevil: ${
          POST_WORDS[labelling.lang].stepLeftOut
        }\`)`,
        ");",
        `const post = ${problem}.explain(run, steps.length > 0 ? { ...labels, steps } : labels);`,
      ]
      : [`const post = ${problem}.explain(run, labels);`],
  ];
  const cells = [
    markdown([{ heading: title, level: 1 }]),
    code(
      `// ${POST_WORDS[labelling.lang].draftHint}\nconst input = \`\n${outline.input()}\`;`,
      "remove-cell",
    ),
    code(setup.join("\n"), "remove-cell"),
    ...outline.parts.flatMap((part, i) => {
      if (isWorked(part)) {
        return isWorked(outline.parts[i - 1]) ? [] : [code(`post.passage("${WORKED}");`)];
      }
      if ("placeholder" in part) {
        const cell = markdown([{ heading: part.heading, level: 2 }, { text: part.placeholder }]);
        return [{
          ...cell,
          metadata: { dustdevil: { placeholder: toMarkdown({ text: part.placeholder }) } },
        }];
      }
      if ("prose" in part) return [markdown(part.prose)];
      if ("passage" in part) return [code(`post.passage("${part.passage}");`)];
      if ("figure" in part) {
        return [code(part.call ? `${problem}.${part.call};` : `post.figure("${part.role}");`)];
      }
      return [
        markdown([{ heading: part.heading, level: 2 }]),
        code(`${problem}.player(run, labels);`),
      ];
    }),
  ];
  return {
    cells: cells.map((cell, i) => ({ ...cell, id: `cell-${i + 1}` })),
    metadata: {
      kernelspec: { name: "deno", display_name: "Deno", language: "typescript" },
      language_info: { name: "typescript" },
    },
    nbformat: 4,
    nbformat_minor: 5,
  };
}
