import '../src/base/no-eval.ts';
import './lifeline.ts';
import { expose } from 'comlink';
import { findStudies } from '../src/study/portable/read-portable.ts';
import { writeStudyZip } from '../src/study/portable/write-portable.ts';
import { zipFiles } from '../src/study/portable/zip-files.ts';
import { unzip } from '../src/study/unzip.ts';
import type { ZipWorker } from '../src/study/worker-api.ts';

expose({
  async findStudies(files) {
    // A zip that comes alone is refused if it is damaged; among other files it only gets a notice.
    const isLoneZip = files.length === 1 && /\.zip$/i.test(files[0].path);
    return findStudies(isLoneZip ? await unzip(files[0]) : files);
  },
  writeStudyZip,
  zipFiles,
} satisfies ZipWorker);
