import type { ComponentChildren } from 'preact';
import { Button, IconButton } from '../controls/buttons';
import type { Editor } from './use-draft';

interface HeaderProps {
  readonly editor: Pick<Editor<unknown>, 'isChanged' | 'isSaved' | 'reset' | 'save'>;
  readonly title: string;
  readonly summary: string;
  readonly children?: ComponentChildren;
}

export const Header = ({ editor, title, summary, children }: HeaderProps) => (
  <div class="heading">
    <h2>{title}</h2>
    <div class="actions">
      {children}
      <IconButton
        icon="refresh"
        label="Reset to the file's settings"
        disabled={!editor.isChanged}
        onClick={editor.reset}
      />
      <Button
        look={editor.isSaved ? 'secondary' : 'primary'}
        icon={editor.isSaved ? 'check' : 'save'}
        onClick={editor.save}
      >
        {editor.isSaved ? 'Saved in AGENTS.md' : 'Save to AGENTS.md'}
      </Button>
    </div>
    <p class="muted">{summary}</p>
  </div>
);
