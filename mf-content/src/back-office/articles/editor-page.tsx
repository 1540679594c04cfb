import { MAX_LENGTH } from '@bouture/shared/contract';
import type { ReactElement } from 'react';
import { LineField, LongField } from '../editor/fields';
import { ItemEditor } from '../editor/item-editor';
import { withOfficeMessages } from '../with-office-messages';
import { ARTICLE_KIND } from './article-kind';
import { CategoryField } from './category-field';

function ArticleEditorPage(): ReactElement {
  return (
    <ItemEditor kind={ARTICLE_KIND}>
      {(editor) => (
        <>
          <LineField editor={editor} name="title" />
          <CategoryField editor={editor} />
          <LongField editor={editor} name="content" max={MAX_LENGTH.article} rows={16} />
        </>
      )}
    </ItemEditor>
  );
}

export default withOfficeMessages(ArticleEditorPage);
