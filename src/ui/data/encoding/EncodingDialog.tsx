import './encoding.css';
import { type ReactNode, useState } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { counted } from '../../../base/errors.ts';
import { Select } from '../../controls/fields.tsx';
import { usePreview } from './preview.ts';
import type { EncodingQuestion } from './question.ts';

const UNCHOSEN = 'utf-8';
const ENCODINGS = [
  [UNCHOSEN, 'Choose…'],
  ['windows-1252', 'Western (ISO 8859-1, Windows-1252)'],
  ['iso-8859-15', 'Western (ISO 8859-15)'],
  ['macintosh', 'Western (Mac Roman)'],
  ['iso-8859-2', 'Central European (ISO 8859-2)'],
  ['windows-1250', 'Central European (Windows-1250)'],
  ['iso-8859-3', 'South European (ISO 8859-3)'],
  ['iso-8859-10', 'Nordic (ISO 8859-10)'],
  ['iso-8859-4', 'Baltic (ISO 8859-4)'],
  ['iso-8859-13', 'Baltic (ISO 8859-13)'],
  ['windows-1257', 'Baltic (Windows-1257)'],
  ['iso-8859-14', 'Celtic (ISO 8859-14)'],
  ['iso-8859-16', 'Romanian (ISO 8859-16)'],
  ['windows-1254', 'Turkish (ISO 8859-9, Windows-1254)'],
  ['windows-1251', 'Cyrillic (Windows-1251)'],
  ['koi8-r', 'Cyrillic (KOI8-R)'],
  ['koi8-u', 'Cyrillic (KOI8-U)'],
  ['iso-8859-5', 'Cyrillic (ISO 8859-5)'],
  ['ibm866', 'Cyrillic (DOS 866)'],
  ['iso-8859-7', 'Greek (ISO 8859-7)'],
  ['windows-1253', 'Greek (Windows-1253)'],
  ['iso-8859-8', 'Hebrew (ISO 8859-8)'],
  ['windows-1255', 'Hebrew (Windows-1255)'],
  ['iso-8859-6', 'Arabic (ISO 8859-6)'],
  ['windows-1256', 'Arabic (Windows-1256)'],
  ['windows-874', 'Thai (TIS-620, Windows-874)'],
  ['windows-1258', 'Vietnamese (Windows-1258)'],
  ['gb18030', 'Chinese (GB2312, GBK, GB18030)'],
  ['big5', 'Chinese (Big5)'],
  ['shift_jis', 'Japanese (Shift_JIS)'],
  ['euc-jp', 'Japanese (EUC-JP)'],
  ['euc-kr', 'Korean (EUC-KR)'],
  ['utf-16le', 'UTF-16 (little-endian, as on Windows)'],
  ['utf-16be', 'UTF-16 (big-endian)'],
].map(([value, label]) => ({ value, label }));

export default function EncodingDialog({ files: [file, ...others], answer }: EncodingQuestion): ReactNode {
  const [encoding, setEncoding] = useState(UNCHOSEN);
  const preview = usePreview(file, encoding);
  return (
    <ModalOverlay className="backdrop" isOpen onOpenChange={() => answer()}>
      <Modal className="panel encoding-modal">
        <Dialog className="dialog encoding">
          <Heading slot="title">Name the encoding</Heading>
          <p>
            {others.length > 0 ? `${file.name} and ${counted(others.length, 'other file')} are` : `${file.name} is`} not
            UTF-8. Choose the encoding in which these lines read right. Nothing is changed on your disk.
          </p>
          <Select label="Encoding" value={encoding} options={ENCODINGS} onChange={setEncoding} />
          <pre className="encoding-preview">{preview}</pre>
          <div className="row">
            <button
              type="button"
              className="button primary"
              disabled={encoding === UNCHOSEN}
              onClick={() => answer(encoding)}
            >
              Use this encoding
            </button>
            <button type="button" className="button" onClick={() => answer()}>
              Cancel
            </button>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
