// Deno loads each test file afresh. Joined here, these share one library and one Chromium.
import "./player.ts";
import "./legible.ts";
import "./tips.ts";
import "./explorer.ts";
import "./explorer_state.ts";
import "./lab.ts";
