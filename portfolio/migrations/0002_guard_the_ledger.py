from django.db import migrations

GUARDS = """
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on % is not allowed: %', TG_OP, TG_TABLE_NAME, TG_ARGV[0]
        USING ERRCODE = 'integrity_constraint_violation';
END $$;

CREATE TRIGGER entries_never_change BEFORE UPDATE OR DELETE ON portfolio_entry
    FOR EACH ROW EXECUTE FUNCTION refuse_change('a correction is a new entry');

CREATE TRIGGER events_never_change BEFORE UPDATE OR DELETE ON accounts_event
    FOR EACH ROW EXECUTE FUNCTION refuse_change('the audit trail only grows');

CREATE TRIGGER mode_never_changes BEFORE UPDATE OF mode, user_id ON portfolio_portfolio
    FOR EACH ROW WHEN (OLD.mode <> NEW.mode OR OLD.user_id <> NEW.user_id)
    EXECUTE FUNCTION refuse_change('a portfolio keeps its mode and its owner');
"""


class Migration(migrations.Migration):
    dependencies = [("portfolio", "0001_initial")]
    operations = [migrations.RunSQL([GUARDS], "DROP FUNCTION refuse_change CASCADE")]
