// Runs in the page's head, before Streamlit does. frontend.py adds the call.

function addLink(properties) {
  const link = Object.assign(document.createElement("link"), { crossOrigin: "", ...properties });
  document.head.append(link);
}

// deno-lint-ignore no-unused-vars
function headStart({ main, scripts, font, allowedOrigins }) {
  // Told this, Streamlit opens its websocket at once instead of probing for the server twice.
  globalThis.__streamlit = {
    BACKEND_BASE_URL: new URL(".", location.href).href,
    HOST_CONFIG: { allowedOrigins, useExternalAuthToken: false },
  };
  // The network would be idle while the main script starts and Python runs the page.
  const fetchTheRest = () => {
    for (const href of scripts) addLink({ rel: "modulepreload", href });
    addLink({ rel: "preload", as: "font", href: font });
  };
  addLink({ rel: "modulepreload", href: main, onload: fetchTheRest });
}
