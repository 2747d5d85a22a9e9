// The little that a Mini App has to tell Telegram, without Telegram's script.

const WEB_CLIENT = "https://web.telegram.org";

/** Telegram adds its own parameters to the fragment, after a "?" or an "&". */
export function secretIn(fragment) {
  const parts = fragment.replace(/^#/, "").split(/[?&]/);
  return parts.find((part) => part && !part.startsWith("tgWebApp"))?.replace(/=$/, "") ?? "";
}

function post(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (window.parent !== window && location.hash.includes("tgWebApp")) {
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_CLIENT);
  }
}

export function settleIntoTelegram() {
  post("web_app_ready");
  post("web_app_expand");
  // Otherwise a downward stroke would drag the page shut.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}
