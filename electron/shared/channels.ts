export const CALL_CHANNEL = 'gemfall:call'
export const SIGNAL_CHANNEL = 'gemfall:signal'
export const DROP_CHANNEL = 'gemfall:drop'
