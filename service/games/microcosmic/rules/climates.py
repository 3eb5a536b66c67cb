"""The weather at each level of each climate."""

from enum import StrEnum


class Climate(StrEnum):
    TEMPERATE = "temperate"
    FROZEN = "frozen"
    DESERT = "desert"
    VACUUM = "vacuum"
    CHAOTIC = "chaotic"


class Weather(StrEnum):
    FINE = "fine"
    FOG = "fog"
    DUST = "dust"
    RAIN = "rain"
    SNOW = "snow"
    STORM = "storm"
    SANDSTORM = "sandstorm"
    METEORS = "meteors"
    GRAVITY_DISTORTION = "gravity_distortion"


_LEVELS = {
    Climate.TEMPERATE: "fog rain fine fine rain storm",
    Climate.FROZEN: "snow fog fine snow snow storm",
    Climate.DESERT: "dust fine fine fine dust sandstorm",
    Climate.VACUUM: "fine fine meteors fine fine meteors",
    Climate.CHAOTIC: "storm fine meteors fog gravity_distortion rain",
}
EFFECTS = {
    Weather.FINE: "nothing changes",
    **dict.fromkeys((Weather.FOG, Weather.DUST), "beyond 30 cm, targets gain a level of cover"),
    **dict.fromkeys((Weather.RAIN, Weather.SNOW), "off the road, vehicles that do not hover lose 5 cm of speed"),
    **dict.fromkeys((Weather.STORM, Weather.SANDSTORM), "speeds and ranges are halved"),
    Weather.METEORS: "all ground but cover is difficult",
    Weather.GRAVITY_DISTORTION: "aircraft and hover stands find the whole board difficult, and take stress on a 1 or 2",
}


def weather_at(climate: Climate, level: int) -> Weather:
    return Weather(_LEVELS[climate].split()[level - 1])


def moved(level: int, d3: int) -> int:
    """Down one, the same, or up one. Below 1 lies 6."""
    return (level - 1 + d3 - 2) % 6 + 1
