import json

import pytest
from pydantic import BaseModel

from benchmarks.harness.replay import ReplayServer
from llm.client import connect
from llm.errors import Unavailable
from tests.support.model_server import Allowance


class Word(BaseModel):
    word: str


def test_a_request_waits_in_a_file_until_its_reply_is_put_beside_it(tmp_path, settings):
    def ask(question):
        prompt = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": question}]
        return connect(Allowance()).ask(prompt, Word).word

    with ReplayServer(tmp_path) as server:
        settings.MODEL_BASE_URL, settings.MODEL_REST_SECONDS = server.url, 0
        server.begin("job")
        for question in ("A colour?", "A fruit?"):
            with pytest.raises(Unavailable):
                ask(question)
        colour = server.waiting[0]
        assert "A colour?" in (tmp_path / "waiting" / f"{colour}.md").read_text()
        assert len(list((tmp_path / "instructions").iterdir())) == 1
        (tmp_path / "replies" / f"{colour}.json").write_text(json.dumps({"word": "red"}))
        assert ask("A colour?") == "red"
