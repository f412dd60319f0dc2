
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('trading', '0003_token_origin'),
    ]

    operations = [
        migrations.AlterField(
            model_name='proposal',
            name='kind',
            field=models.CharField(choices=[('trade', 'Trade'), ('rebalance', 'Rebalance'), ('strategy', 'Strategy'), ('standing', 'Standing order')]),
        ),
    ]
