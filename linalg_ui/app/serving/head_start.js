// Runs in the page's head, before Streamlit does. frontend.py adds the call.

function preload(href, onload = null) {
  const properties = { rel: "modulepreload", crossOrigin: "", href, onload };
  document.head.append(Object.assign(document.createElement("link"), properties));
}

// deno-lint-ignore no-unused-vars
function headStart({ main, scripts, allowedOrigins }) {
  // Told this, Streamlit opens its websocket at once instead of probing for the server twice.
  globalThis.__streamlit = {
    BACKEND_BASE_URL: new URL(".", location.href).href,
    HOST_CONFIG: { allowedOrigins, useExternalAuthToken: false },
  };
  // The network would be idle while the main script starts and Python runs the page.
  preload(main, () => scripts.forEach((script) => preload(script)));
}
