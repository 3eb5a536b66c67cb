import pytest

from service.domain.occasion import zone_meant


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Berlin", "Europe/Berlin"),
        (" new york", "America/New_York"),
        ("europe/paris", "Europe/Paris"),
        ("São Paulo", "America/Sao_Paulo"),
        ("istanbul", "Europe/Istanbul"),
        ("utc", "UTC"),
        ("Eastern", "Eastern"),
        ("Atlantis", "Atlantis"),
        ("", ""),
    ],
)
def test_a_zone_is_found_by_its_city_in_any_case_unless_that_is_ambiguous(typed, name):
    assert zone_meant(typed) == name
