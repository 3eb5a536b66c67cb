"""Two runs of `publish` into one folder."""

from pathlib import Path

from service.cli.site_folder import write_site
from tests.cli.test_publishing import NEW, OLD
from tests.support.sites import files_in


def test_a_run_is_refused_while_another_is_moving_its_files(api, warledger, tmp_path, monkeypatch):
    api.registered()
    folder, replace, said = tmp_path / "results", Path.replace, []
    write_site(folder, OLD)

    def meanwhile(source, target):
        if target == folder / "index.html":
            monkeypatch.setattr(Path, "replace", replace)
            said.append(warledger("publish", "-o", folder, exit_code=1).output)
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", meanwhile)
    write_site(folder, NEW)
    assert f"{folder}: Nothing was published, since another run is publishing there." in said[0]
    assert files_in(folder) == NEW
    warledger("publish", "-o", folder)
