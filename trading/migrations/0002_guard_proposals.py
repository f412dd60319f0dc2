from django.db import migrations

GUARDS = """
CREATE TRIGGER legs_never_change BEFORE UPDATE OR DELETE ON trading_leg
    FOR EACH ROW EXECUTE FUNCTION refuse_change('an edit is a new proposal');

CREATE TRIGGER fills_never_change BEFORE UPDATE OR DELETE ON trading_fill
    FOR EACH ROW EXECUTE FUNCTION refuse_change('a fill is history');

CREATE TRIGGER proposals_are_kept BEFORE DELETE ON trading_proposal
    FOR EACH ROW EXECUTE FUNCTION refuse_change('a proposal is history');

CREATE TRIGGER proposals_are_decided_once BEFORE UPDATE ON trading_proposal
    FOR EACH ROW WHEN (
        OLD.status <> 'pending'
        OR to_jsonb(OLD) - '{status,decided_by,decided_at,rule,note,reason}'::text[]
            <> to_jsonb(NEW) - '{status,decided_by,decided_at,rule,note,reason}'::text[]
    )
    EXECUTE FUNCTION refuse_change('only its decision is written, and only once');

CREATE FUNCTION require_approval() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM trading_proposal proposal JOIN trading_leg leg ON leg.proposal_id = proposal.id
    WHERE leg.id = NEW.leg_id AND proposal.id = NEW.proposal_id
        AND proposal.portfolio_id = NEW.portfolio_id AND proposal.status = 'approved';
    IF NOT FOUND THEN
        RAISE EXCEPTION 'an order needs a leg of an approved proposal'
            USING ERRCODE = 'integrity_constraint_violation';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER orders_come_from_approvals BEFORE INSERT OR UPDATE OF leg_id, proposal_id, portfolio_id
    ON trading_order FOR EACH ROW EXECUTE FUNCTION require_approval();
"""

UNGUARD = """
DROP TRIGGER legs_never_change ON trading_leg;
DROP TRIGGER fills_never_change ON trading_fill;
DROP TRIGGER proposals_are_kept ON trading_proposal;
DROP TRIGGER proposals_are_decided_once ON trading_proposal;
DROP FUNCTION require_approval CASCADE;
"""


class Migration(migrations.Migration):
    dependencies = [("trading", "0001_initial"), ("portfolio", "0002_guard_the_ledger")]
    operations = [migrations.RunSQL([GUARDS], [UNGUARD])]
