import type { Shell } from '#shared/shell'

export const SYSTEM_SHELL: Shell = process.platform === 'win32' ? 'cmd' : 'posix'
