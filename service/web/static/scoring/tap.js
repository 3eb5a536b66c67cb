// A tap is {id, label, fields}: the fields of a form that is posted to the scoring page, and words for a player.
// It may gain `tried` once it may have reached the laptop, and a `question` or a `refusal` from there.

// crypto.randomUUID needs HTTPS, which a venue's network lacks.
export const randomHex = (bytes) => [...crypto.getRandomValues(new Uint8Array(bytes))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

// Both players may have scanned the same slip. The ids of a phone's taps start with this, which tells them apart.
export function thisPhone() {
  if (!localStorage.getItem("phone")) localStorage.setItem("phone", randomHex(6));
  return localStorage.getItem("phone");
}

export const newTap = (label, fields) => ({ id: `${thisPhone()}-${randomHex(10)}`, label, fields: [...fields, ["phone", thisPhone()]] });
export const newUndo = (target) => ({ ...newTap("Undo", [["undo", target.id]]), undoes: target.text });

export const values = (tap, name) => tap.fields.filter(([key]) => key === name).map(([, value]) => value);
export const targetOf = (tap) => values(tap, "undo")[0];
export const eventOfButton = (button) => JSON.parse(button.value);
export const hasAll = (object, members) => Object.entries(members).every(([name, value]) => object[name] === value);
export const turnOf = (tap) => Number(values(tap, "turn")[0]);

export function withFields(tap, changed) {
  return { ...tap, fields: [...tap.fields.filter(([name]) => !(name in changed)), ...Object.entries(changed)] };
}

export function describe(tap) {
  const [damage] = values(tap, "damage");
  return tap.undoes ? `Undo of “${tap.undoes}”` : damage ? `${tap.label} for ${damage}` : tap.label;
}
