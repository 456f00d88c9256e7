// The first thing in the page. It speaks up if the rest, with all the other code, never arrives.

const PATIENCE_MS = 15_000;

function check() {
  clearTimeout(timer);
  if (document.getElementById("end")) return;
  window.stop();
  const body = document.createElement("body");
  body.dataset.state = "failed";
  body.append(
    Object.assign(document.createElement("p"), { id: "status", textContent: "The game's page arrived cut short." }),
    Object.assign(document.createElement("button"), { textContent: "Try again", onclick: () => location.reload() }),
  );
  document.body = body;
}

const timer = setTimeout(check, PATIENCE_MS);
document.addEventListener("readystatechange", check, { once: true });
