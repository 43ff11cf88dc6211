"""Rules of thumb. Each proposes a card with its idea, and a reason whose every fact the rule has checked."""
