import re
import shutil
from http.client import HTTPConnection
from io import BytesIO
from zipfile import ZipFile

import pytest
from support.site import built_site, hosting

from mudcrack import MudcrackError
from mudcrack.resources import MODEL
from mudcrack.site import downloads
from mudcrack.site.assemble import ZIP, site_files, write_site
from mudcrack.site.assets import FIRST_VISIT, site_assets
from mudcrack.site.server import SiteServer
from mudcrack.site.tools import cache_folder, node_program


def test_the_zip_is_the_site():
    files = dict(built_site())
    with ZipFile(BytesIO(files.pop(ZIP))) as archive:
        assert {name.removeprefix("mudcrack-y/"): archive.read(name) for name in archive.namelist()} == files


def test_compiling_and_bundling_again_gives_the_same_bytes(tmp_path, monkeypatch):
    first = built_site()
    for kept in (cache_folder() / "downloads", *cache_folder().glob("xz-????????????????")):  # named by what they pack
        shutil.copytree(kept, tmp_path / kept.name)
    monkeypatch.setenv("MUDCRACK_CACHE", str(tmp_path))
    assert [name for name, content in site_files().items() if content != first.get(name)] == []


def test_the_download_before_ginnys_first_move_is_within_its_limit():
    assets = site_assets(MODEL)
    needed = [asset.content for group in FIRST_VISIT for asset in assets[group].values()]
    assert sum(map(len, [*needed, built_site()["index.html"]])) < 7_500_000


def test_the_link_preview_has_a_whole_address_if_the_sites_is_given():
    files = site_files(url="https://example.org/y")
    assert b'"og:image" content="https://example.org/y/preview.png"' in files["index.html"]
    assert files["preview.png"].startswith(b"\x89PNG")


def test_a_port_that_is_in_use_is_refused():
    with hosting({}) as server, pytest.raises(MudcrackError, match="cannot listen"):
        SiteServer({}, port=server.server_port)


def test_the_site_carries_the_licences_of_its_parts():
    text = built_site()["licences.txt"].decode()
    assert all(
        words in text for words in ("Pyodide", "Mozilla Public License", "NumPy Developers", "Microsoft", "sgfmill")
    )


def test_the_policy_names_no_host():
    policy = re.search('Content-Security-Policy" content="([^"]+)', built_site()["index.html"].decode())[1]
    assert "default-src 'none'" in policy
    assert all(
        word.startswith("'") or word in ("blob:", "data:") for part in policy.split(";") for word in part.split()[1:]
    )


def test_writing_replaces_an_old_build_and_nothing_else(tmp_path):
    old, own = tmp_path / "runtime" / "ginny-onnx-0123456789abcdef.bin", tmp_path / "CNAME"
    old.parent.mkdir()
    old.touch()
    own.touch()
    write_site(tmp_path)
    assert not old.exists()
    assert own.exists()
    (tmp_path / "index.html").write_text("my home page")
    with pytest.raises(MudcrackError, match="another site"):
        write_site(tmp_path)


def test_a_download_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("MUDCRACK_CACHE", str(tmp_path))
    monkeypatch.setattr(downloads, "_fetch", lambda pin: b"something else")
    with pytest.raises(MudcrackError, match="pinned SHA-256"):
        downloads.download(downloads.PYODIDE)
    assert not list(tmp_path.iterdir())


def test_a_missing_node_gets_one_sentence(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MudcrackError, match=r"needs Node\.js 20"):
        node_program("npm")


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 200),
        ("/index.html?x=1", 200),
        ("/pyproject.toml", 404),
        ("/../pyproject.toml", 404),
        ("/%2e%2e/build.py", 404),
    ],
)
def test_the_server_is_on_loopback_and_serves_only_the_site(path, status):
    with hosting({"index.html": b"page"}) as server:
        assert server.server_address[0] == "127.0.0.1"
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", path)
        assert connection.getresponse().status == status
