// A SCORM 1.2 platform at its plainest: it keeps whatever it is sent, however low.

/**
 * `record` changes only at a commit. A method named in `faults` returns "false", or throws if its
 * fault is `throw`. It has no imports, so that it can also be sent to a page as text.
 */
export function platform(stored = {}, { forceCompleted = false } = {}) {
  const record = {
    'cmi.core.lesson_status': 'not attempted',
    'cmi.core.lesson_mode': 'normal',
    'cmi.core.credit': 'credit',
    ...stored,
  };
  const [faults, calls] = [{}, []];
  let [pending, error] = [{}, '0'];
  const methods = {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => pending[name] ?? record[name] ?? '',
    LMSSetValue: (name, value) => ((pending[name] = value), 'true'),
    LMSCommit() {
      Object.assign(record, pending);
      pending = {};
      const scored = (record['cmi.core.score.raw'] ?? '') !== '';
      if (forceCompleted && scored && record['cmi.core.lesson_status'] === 'incomplete') {
        record['cmi.core.lesson_status'] = 'completed';
      }
      return 'true';
    },
    LMSFinish: () => 'true',
  };
  const api = { LMSGetLastError: () => error };
  for (const [name, method] of Object.entries(methods)) {
    api[name] = (...args) => {
      calls.push(name);
      error = faults[name] ? '101' : '0';
      if (!faults[name]) return method(...args);
      if (name === 'LMSCommit') pending = {};
      if (faults[name] === 'throw') throw new Error('The network is down');
      return name === 'LMSGetValue' ? '' : 'false';
    };
  }
  const grade = () => [record['cmi.core.lesson_status'], record['cmi.core.score.raw']];
  return { api, record, faults, calls, grade };
}
