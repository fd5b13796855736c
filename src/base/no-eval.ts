// Imported first by the page and by each worker. Zod would try to compile its schemas, which their policy forbids.
import { config } from 'zod/v4/core';

config({ jitless: true });
