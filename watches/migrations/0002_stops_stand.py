
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


def follow_those_that_wait(apps: Any, schema_editor: Any) -> None:
    """A watch that waited on an open sale was marked as fired, and only the first of its group was linked."""
    watches = apps.get_model("watch", "Watch").objects
    for first in watches.filter(awaits__isnull=False).distinct():
        for watch in watches.filter(protects=first.protects_id, symbol=first.symbol, reached_at=first.reached_at):
            watch.awaits.add(*first.awaits.all())
            watches.filter(pk=watch.pk).update(status="selling")
    # Pending checks of foreign keys would stop the index that this migration makes last.
    schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


class Migration(migrations.Migration):

    dependencies = [
        ('watch', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Round',
            fields=[
                ('name', models.CharField(max_length=20, primary_key=True, serialize=False)),
                ('unfinished_since', models.DateTimeField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name='watch',
            name='obstacle',
            field=models.CharField(blank=True, choices=[('halted', 'Trading is stopped'), ('never_sell', 'Set as never to sell'), ('out_of_reach', 'Limit out of reach')], default=''),
        ),
        migrations.AddField(
            model_name='watch',
            name='rests_until',
            field=models.DateTimeField(null=True),
        ),
        migrations.CreateModel(
            name='Setback',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('round', models.CharField(max_length=20)),
                ('at', models.DateTimeField()),
                ('told', models.BooleanField(default=False)),
                ('user', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('user', 'round'), name='one_setback_a_round')],
            },
        ),
        migrations.RunPython(follow_those_that_wait, migrations.RunPython.noop),
    ]
