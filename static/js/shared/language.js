/** Changing language on any page, without losing what is on it.
 *
 * The choice reaches the server as `?lang=`, and is kept in a cookie. It is taken out of the address
 * again, or a link copied from there would change a friend's language too. */

const fields = () => [...document.querySelectorAll(/** @type {"input"} */ ("article input"))];

const address = new URL(location.href);
const { typed, ...entry } = history.state ?? {};
if (address.searchParams.has("lang")) {
  address.searchParams.delete("lang");
  history.replaceState(history.state && entry, "", address);
}
fields().forEach((field, at) => {
  Object.assign(field, typed?.[at]);
});

const link = document.getElementById("language");
link?.addEventListener("click", (event) => {
  event.preventDefault();
  const target = new URL(location.href);
  target.searchParams.set("lang", link.lang);
  const typed = fields().map(({ checked }) => ({ checked }));
  history.replaceState({ ...history.state, typed }, "", target);
  location.reload();
});
