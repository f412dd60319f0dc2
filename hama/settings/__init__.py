"""Django settings, one file a topic. docs/settings.md describes what an operator can change."""

from hama.settings.base import *
from hama.settings.briefing import *
from hama.settings.identity import *
from hama.settings.imports import *
from hama.settings.kis import *
from hama.settings.limits import *
from hama.settings.market import *
from hama.settings.model import *
from hama.settings.notifications import *
from hama.settings.operations import *
from hama.settings.planning import *
from hama.settings.research import *
from hama.settings.score import *
from hama.settings.security import *
from hama.settings.sources import *
from hama.settings.trading import *
from hama.settings.watch import *
