// What a tap says has happened.
import { values } from "../../scoring/tap.js";

// In the shape of a stored event, as far as the page reads one.
export function eventOf(tap) {
  const event = JSON.parse(values(tap, "with")[0] ?? "{}");
  return isMeasurement(event) ? { ...event, units: values(tap, "units").filter(Boolean).map((unit) => JSON.parse(unit)) } : event;
}

export const isMeasurement = (event) => ["hill_measured", "zones_measured"].includes(event.type);
export const isDeploymentOf = (player, event) => event.type === "deployment_declared" && event.player === player;
export const hasAll = (object, members) => Object.entries(members).every(([name, value]) => object[name] === value);
