// What a tap says has happened.
import { values } from "../../scoring/tap.js";

// In the shape of a stored event, as far as the page reads one. A mark is about the unit that `moved`, and no other.
export function eventOf(tap) {
  const event = JSON.parse(values(tap, "with")[0] ?? "{}");
  if (!isMeasurement(event)) return { ...event, damage: Number(values(tap, "damage")[0]) };
  return { ...event, moved: values(tap, "moved")[0], units: values(tap, "units").filter(Boolean).map((unit) => JSON.parse(unit)) };
}

export const isMeasurement = (event) => ["hill_measured", "zones_measured"].includes(event.type);
export const isDeploymentOf = (player, event) => event.type === "deployment_declared" && event.player === player;
