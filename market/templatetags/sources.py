from django import template

from market.provenance import source_name

register = template.Library()
register.filter(source_name)
