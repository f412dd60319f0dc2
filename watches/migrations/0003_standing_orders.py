
import django.db.models.deletion
from decimal import Decimal
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('agents', '0001_initial'),
        ('portfolio', '0004_account_terms_and_fractions'),
        ('trading', '0004_standing_orders'),
        ('watch', '0002_stops_stand'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Firing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('occasion', models.CharField(max_length=60)),
                ('at', models.DateTimeField()),
                ('outcome', models.CharField(choices=[('told', 'Told you'), ('prepared', 'Order prepared'), ('saved', 'Put by'), ('missed', 'Missed'), ('refused', 'Not placed')])),
                ('text', models.TextField()),
                ('quantity', models.DecimalField(decimal_places=6, default=Decimal('0'), max_digits=26)),
                ('open', models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name='StandingOrder',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('terms', models.JSONField()),
                ('priced_at', models.DateTimeField()),
                ('status', models.CharField(choices=[('active', 'Watching'), ('paused', 'Paused'), ('done', 'Done'), ('expired', 'Expired'), ('ended', 'Ended')], default='active')),
                ('created_at', models.DateTimeField()),
                ('ends_at', models.DateTimeField(null=True)),
                ('saved', models.DecimalField(decimal_places=6, default=Decimal('0'), max_digits=26)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name='watch',
            name='a_watch_has_a_price',
        ),
        migrations.AddField(
            model_name='round',
            name='saw',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='watch',
            name='due_at',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='watch',
            name='inside',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='watch',
            name='kind',
            field=models.CharField(choices=[('price', 'Price'), ('trailing', 'Trailing'), ('measure', 'Measure'), ('schedule', 'Schedule')], default='price'),
        ),
        migrations.AddField(
            model_name='watch',
            name='peak',
            field=models.DecimalField(decimal_places=6, default=None, max_digits=26, null=True),
        ),
        migrations.AddField(
            model_name='watch',
            name='step',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='watch',
            name='turn',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name='watch',
            name='obstacle',
            field=models.CharField(blank=True, choices=[('halted', 'Trading is stopped'), ('never_sell', 'Set as never to sell'), ('out_of_reach', 'Limit out of reach'), ('shares_taken', 'Shares held by another order'), ('not_now', 'Cannot be placed now')], default=''),
        ),
        migrations.AlterField(
            model_name='watch',
            name='status',
            field=models.CharField(choices=[('active', 'Watching'), ('selling', 'Sale prepared'), ('paused', 'Paused'), ('fired', 'Reached'), ('ended', 'Ended')], default='active'),
        ),
        migrations.AlterField(
            model_name='watch',
            name='symbol',
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name='firing',
            name='approval',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='trading.proposal'),
        ),
        migrations.AddField(
            model_name='firing',
            name='run',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='agents.run'),
        ),
        migrations.AddField(
            model_name='firing',
            name='watch',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='firings', to='watch.watch'),
        ),
        migrations.AddField(
            model_name='standingorder',
            name='approval',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='standing_order', to='trading.proposal'),
        ),
        migrations.AddField(
            model_name='standingorder',
            name='portfolio',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='standing_orders', to='portfolio.portfolio'),
        ),
        migrations.AddField(
            model_name='standingorder',
            name='stop',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='authorities', to='watch.watch'),
        ),
        migrations.AddField(
            model_name='standingorder',
            name='user',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='standing_orders', to=settings.AUTH_USER_MODEL),
        ),
        migrations.AddField(
            model_name='firing',
            name='order',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='firings', to='watch.standingorder'),
        ),
        migrations.AddField(
            model_name='watch',
            name='order',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='watches', to='watch.standingorder'),
        ),
        migrations.AddConstraint(
            model_name='watch',
            constraint=models.CheckConstraint(condition=models.Q(('above', None), ('below', None), ('kind', 'price'), _negated=True), name='a_watch_has_a_price'),
        ),
        migrations.AddIndex(
            model_name='standingorder',
            index=models.Index(condition=models.Q(('status__in', ['active', 'paused'])), fields=['status'], name='live_standing_orders'),
        ),
        migrations.AddIndex(
            model_name='firing',
            index=models.Index(condition=models.Q(('open', True)), fields=['open'], name='open_firings'),
        ),
        migrations.AddConstraint(
            model_name='firing',
            constraint=models.UniqueConstraint(fields=('order', 'occasion'), name='an_occasion_fires_once'),
        ),
    ]
