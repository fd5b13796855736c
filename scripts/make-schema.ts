import { writeFileSync } from 'node:fs';
import { jsonSchemaText } from '../src/study/study-file/schema.ts';

writeFileSync('public/study.schema.json', jsonSchemaText());
