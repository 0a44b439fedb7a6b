// SimCord remembers a choice by the menu's position in its message, however the message is
// edited. Here a shut menu shows the defaults that the bot last sent.
import { initSelectDrafts as initStock } from "/stock-select-drafts.js";
import { optionDefaults } from "/selects.js";

function menusIn(components = []) {
  return components.flatMap((each) => (each.options ? [each] : menusIn(each.components)));
}

export function initSelectDrafts(options) {
  const stock = initStock(options);

  function observe(snapshot, validatedControl) {
    const shown = stock.reportStates();
    const { onReconcileDraft: choose } = stock.renderOptions();
    for (const message of Object.values(snapshot.messages ?? {})) {
      for (const { control_key: key, options: offered } of menusIn(message.components)) {
        if (!shown[key]?.editing) choose(key, optionDefaults(offered));
      }
    }
    stock.observe(snapshot, validatedControl);
  }

  // A message is redrawn only if this changes, and an edit may leave the rest of it as it was.
  function fingerprint(scope) {
    const choices = Object.entries(stock.report()).filter(([key]) => key.startsWith(`${scope}:`));
    return stock.fingerprint(scope) + JSON.stringify(choices);
  }

  return { ...stock, observe, fingerprint };
}
