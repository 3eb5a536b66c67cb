"""The columns of a player's own spreadsheet."""

from collections.abc import Callable, Mapping

from service.games.odyssey import values
from service.games.odyssey.lists.counting import figure
from service.imports.tables.headings import Vocabulary
from service.imports.tables.table import HeadedTable

_NUMBER_OF_UNITS = ",".join(
    f"{number} {of} {units}"
    for number in ("number", "num", "no", "nr", "qty", "quantity", "count", "amount", "how many")
    for of in ("of", "")
    for units in ("units", "copies", "each", "fielded", "taken", "used", "in list", "in force")
)
HEADINGS = Vocabulary(
    {
        "name": "unit,units,name,unit name,mech,mech name",
        "chassis": "chassis,chassis name",
        "variant": "variant,model,variant/model,model/variant,config,configuration",
        "type": "type,unit type,tp",
        "skill": "skill,pilot skill,skill level,skill rating,sk",
        "pv": "pv,points,pts,point value,points value,pv cost,point cost,points cost,pv each,points each",
        "base_pv": "base pv,pv base,base points,points base,base point value,base,base cost",
        "adjusted_pv": "adjusted pv,pv adjusted,adj pv,final pv,fielded pv,pv as fielded,modified pv",
        "size": "size,sz",
        "armor": "armor,armour,arm",
        "structure": "structure,str,struct",
        "damage": "damage,dmg,s/m/l,damage s/m/l,dmg s/m/l",
        "short": "dmg s,damage s,short,s",
        "medium": "dmg m,damage m,medium,m",
        "long": "dmg l,damage l,long,l",
        "abilities": "specials,special,abilities,ability,special abilities",
        "rules_level": "rules,level,rules level,rule level",
        "mul_id": "mul id,mul",
        "quantity": "qty,quantity,count,copies,how many,unit count,unit qty,unit quantity,anzahl,stück,quantité,"
        f"cantidad,{_NUMBER_OF_UNITS}",
        "number": "number,num,no,nr,n,x,amount,anz,models,minis,pcs,times,number of models,number of minis",
        "total": "total,line total,row total,subtotal,sum,total points,total pts,total cost,points total,pv total",
        "total_pv": "total pv",
        "gunnery": "gunnery",
    },
    essential=("name", "chassis", "variant", "mul_id"),
)
READERS: dict[str, Callable[[object], object]] = {
    "chassis": values.words,
    "variant": values.words,
    "type": values.unit_type,
    "skill": values.small,
    "pv": values.point_value,
    "base_pv": values.whole,
    "size": values.small,
    "armor": values.small,
    "structure": values.small,
    "damage": values.damage,
    "abilities": values.abilities,
    "rules_level": values.rules_level,
    "mul_id": values.mul_id,
}
RANGES = ("short", "medium", "long")

Columns = Mapping[str, int]


def columns_of(table: HeadedTable) -> Columns:
    """By the field of a unit that each holds."""
    sources = {meaning: meaning for meaning in (*READERS, *RANGES)}
    if not table.has("chassis"):
        sources["chassis"] = "name"
    if fielded := _fielded_pv(table):
        sources["pv"] = fielded
        if table.has("pv") and not table.has("base_pv"):  # beside adjustedPV, MekBay's PV is at skill 4
            sources["base_pv"] = "pv"
    return {name: column for name, source in sources.items() if (column := table.column(source)) is not None}


def _fielded_pv(table: HeadedTable) -> str | None:
    """Total PV is that of one unit with its skill, unless a row has a PV and may stand for several."""
    if table.has("adjusted_pv"):
        return "adjusted_pv"
    has_quantities = table.has("quantity") or (table.has("number") and _multiplies(table))
    return "total_pv" if table.has("total_pv") and not (has_quantities and table.has("pv")) else None


def _multiplies(table: HeadedTable) -> bool:
    pv, total = table.column("pv"), table.column("total_pv")
    if pv is None or total is None:
        return False
    pairs = [(figure(row.cell(pv)), figure(row.cell(total))) for row in table.rows]
    return all(several % one == 0 for one, several in pairs if one and several)
