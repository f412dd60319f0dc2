import os
from unittest.mock import patch

import pytest

from hama.launcher import env_file

SAVED = """# 내 설정
T_PLAIN=a#b$c
T_SPACED = 두 단어   # a remark
export T_QUOTED="x # y"
T_SET_ALREADY=file
not a setting
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_as_people_save_it_fills_only_the_gaps(tmp_path, encoding):
    (path := tmp_path / ".env").write_bytes(SAVED.replace("\n", "\r\n").encode(encoding))
    with patch.dict(os.environ, T_SET_ALREADY="shell"):
        env_file.load(path)
        read = {name: value for name, value in os.environ.items() if name.startswith("T_")}
    assert read == {"T_PLAIN": "a#b$c", "T_SPACED": "두 단어", "T_QUOTED": "x # y", "T_SET_ALREADY": "shell"}
