from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class AgentsConfig(AppConfig):
    name = "agents.runs"
    label = "agents"

    def ready(self) -> None:
        # After every migrate, since a new LangGraph may bring steps that no migration of ours would run.
        post_migrate.connect(_create_checkpoint_tables, sender=self)


def _create_checkpoint_tables(**kwargs: Any) -> None:
    from agents.runs import checkpoints

    checkpoints.create_tables()
