from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('portfolio', '0002_guard_the_ledger'),
    ]

    operations = [
        migrations.AddIndex(
            model_name='entry',
            index=models.Index(condition=models.Q(('kind', 'sell')), fields=['portfolio', 'symbol', 'id'], name='sales'),
        ),
    ]
