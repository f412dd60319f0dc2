from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Edition',
            fields=[
                ('date', models.DateField(primary_key=True, serialize=False)),
            ],
        ),
    ]
