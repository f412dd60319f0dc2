from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("briefing", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="briefing",
            name="one_briefing_a_run_and_date",
        ),
        migrations.AddField(
            model_name="briefing",
            name="kind",
            field=models.CharField(
                choices=[("daily", "daily"), ("week", "week")], default="daily", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="briefing",
            name="market",
            field=models.CharField(choices=[("US", "US"), ("KRX", "KRX")], default="US", max_length=3),
        ),
        migrations.AddField(
            model_name="briefing",
            name="named",
            field=models.BooleanField(default=False, help_text="It is about stocks that the investor named"),
        ),
        migrations.AlterField(
            model_name="briefing",
            name="date",
            field=models.DateField(help_text="The trading day, where the market is"),
        ),
        migrations.AddConstraint(
            model_name="briefing",
            constraint=models.UniqueConstraint(
                fields=("run_id", "date", "market", "kind"), name="one_briefing_a_run_and_show"
            ),
        ),
    ]
