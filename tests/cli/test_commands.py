import json

from pypdf import PdfReader

from tests.support.client import M, T, slip


def test_standings_in_a_terminal_keep_names_as_text(api, warledger):
    api.paired().post(f"{T}/players", {"name": "[bold]霧島[/red]"})
    api.events(M, slip("bo", "ada", (3, 137.5)))
    shown = warledger("standings").stdout
    assert shown.index("Bo") < shown.index("Ada") < shown.index("[bold]霧島[/red]")
    assert "137.5" in shown
    assert api.get(T)["head"] in shown


def test_standings_as_json_and_pdf(api, warledger, tmp_path):
    api.paired().events(M, slip("bo", "ada"))
    assert json.loads(warledger("standings", "open", "--json").stdout) == api.get(f"{T}/standings")
    warledger("standings", "--pdf", tmp_path / "out.pdf", "--paper", "Letter")
    assert PdfReader(tmp_path / "out.pdf").pages[0].mediabox.width == 612


def test_a_missing_database_is_not_created(warledger, tmp_path):
    assert "There is no database" in warledger("standings", exit_code=1).stderr
    assert list(tmp_path.iterdir()) == []


def test_with_several_tournaments_one_must_be_named(api, warledger):
    api.registered().registered(tournament="other")
    assert "open and other" in warledger("standings", exit_code=1).stderr
    assert "other\t" in warledger("tournaments").stdout


def test_rebuild(api, warledger):
    api.paired()
    assert warledger("rebuild").stdout == "open: rebuilt from 8 entries.\n"


def test_a_new_admin_token_ends_the_old(api, warledger):
    api.service.admin_token = None
    old, new = (warledger("new-admin-token", admin_token="").stdout.strip() for _ in range(2))
    api.using(old).post("/tournaments", {"name": "Open"}, 401)
    assert api.using(new).post("/tournaments", {"name": "Open"})["name"] == "Open"
    api.service.admin_token = "from-the-environment"
    api.using(new).post("/tournaments", {"name": "Open"}, 401)


def test_dropped_projection_tables_are_made_again(api, warledger):
    api.paired().events(M, slip("bo", "ada"))
    standings = api.get(f"{T}/standings")
    with api.service.database.writing() as connection:
        connection.exec_driver_sql("DROP TABLE match_reports")
    assert "missing" in warledger("verify", exit_code=1).stdout
    assert json.loads(warledger("standings", "--json").stdout) == standings


def test_one_damaged_log_does_not_stop_the_other_tournaments(api, warledger):
    api.registered(tournament="damaged").registered()
    with api.service.database.writing() as connection:
        connection.exec_driver_sql("DROP TRIGGER entries_no_update")
        connection.exec_driver_sql(
            "UPDATE entries SET body = replace(body, 'Ada', 'Eve') WHERE tournament_id = 'damaged'"
        )
        connection.exec_driver_sql("UPDATE listings SET code_version = 'older'")
    assert "'damaged' cannot be rebuilt" in warledger("standings", "open").stderr
    assert warledger("rebuild", exit_code=1).stdout == "open: rebuilt from 3 entries.\n"
