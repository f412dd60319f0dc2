from typing import Any

from django.http import HttpRequest


class ReadOnly:
    """For admin pages of rows that only HAMA's own code may write: money, decisions and history."""

    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_stop_permission(self, request: HttpRequest) -> bool:
        """Stopping things is the one power that an operator has over them."""
        return request.user.has_perm("accounts.change_profile")
