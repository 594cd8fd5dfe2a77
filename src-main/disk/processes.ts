import { codeOf } from './errors'

/** Whether the process that left a lock or a temporary file is still there. */
export function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent: it only asks.
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}
