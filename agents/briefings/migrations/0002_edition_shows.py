from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("briefings", "0001_initial")]

    operations = [
        migrations.AddField("edition", "shows", models.JSONField(default=list)),
        migrations.RunSQL("""UPDATE briefings_edition SET shows = '["new_york"]'""", migrations.RunSQL.noop),
    ]
