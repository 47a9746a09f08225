import type { RuleName } from '@tilegames/conformance';
import type { Finding } from '@tilegames/grader';

/** The program does the wrong thing. Such a cause is named just as its rule is. */
export function behaviour(rule: RuleName): Pick<Finding, 'rule' | 'cause'> {
  return { rule, cause: rule };
}

/** The program does the right thing, but prints it wrongly. */
export function wording(rule: RuleName): Pick<Finding, 'rule' | 'cause'> {
  return { rule, cause: `${rule}:wording` };
}
