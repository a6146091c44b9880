import pytest
from PIL import Image

from bot.views.pictures.__main__ import main


def test_the_command_writes_a_sheet_of_four_rows(tmp_path):
    main([str(tmp_path / "deck.png"), "--height=60"])
    with Image.open(tmp_path / "deck.png") as sheet:
        assert (sheet.format, sheet.height // 60) == ("PNG", 4)


@pytest.mark.parametrize(
    ("name", "height", "complaint"),
    [("deck.png", 5, "--height must be"), ("missing/deck.png", 50, "cannot write")],
)
def test_a_bad_request_is_explained(tmp_path, capsys, name, height, complaint):
    with pytest.raises(SystemExit):
        main([str(tmp_path / name), f"--height={height}"])
    assert complaint in capsys.readouterr().err


def test_the_command_writes_the_guide(tmp_path):
    main([str(tmp_path / "guide.png"), "--guide"])
    with Image.open(tmp_path / "guide.png") as picture:
        assert (picture.format, picture.size) == ("PNG", (1000, 1250))
