import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='SharedSection',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('as_of', models.DateTimeField()),
                ('language', models.CharField(max_length=8)),
                ('part', models.CharField(max_length=300)),
                ('content', models.JSONField()),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('as_of', 'language', 'part'), name='one_shared_section')],
            },
        ),
        migrations.CreateModel(
            name='Briefing',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('run_id', models.UUIDField()),
                ('date', models.DateField(help_text='The trading day, in New York')),
                ('as_of', models.DateTimeField(help_text='The show knows nothing later')),
                ('language', models.CharField(choices=[('ko', '한국어'), ('en', 'English')], max_length=8)),
                ('status', models.CharField(choices=[('writing', 'Being written'), ('ready', 'Ready'), ('stopped', 'Stopped')], default='writing', max_length=10)),
                ('user_tickers', models.JSONField(default=list)),
                ('nutshell', models.TextField(blank=True)),
                ('themes', models.JSONField(default=list)),
                ('scripts', models.JSONField(default=list)),
                ('sources', models.JSONField(default=list)),
                ('calendar', models.JSONField(default=list)),
                ('written_by', models.JSONField(default=dict)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('user', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='briefings', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'indexes': [models.Index(fields=['user', '-date'], name='briefing_br_user_id_d605c1_idx')],
                'constraints': [models.UniqueConstraint(fields=('run_id', 'date'), name='one_briefing_a_run_and_date')],
            },
        ),
    ]
