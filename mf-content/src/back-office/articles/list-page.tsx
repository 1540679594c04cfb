import { Button, CardMeta, DateText } from '@bouture/shared/ui';
import { Tags } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useIntl } from 'react-intl';
import { CategoryName } from '../../articles/category-name';
import { ItemList } from '../list/item-list';
import { withOfficeMessages } from '../with-office-messages';
import { ARTICLE_KIND } from './article-kind';
import { CategoriesDialog } from './categories-dialog';

function ArticleListPage(): ReactElement {
  const { formatMessage } = useIntl();
  const [managing, setManaging] = useState(false);
  const action = (
    <Button variant="outline" color="green" size="md" icon={<Tags />} onClick={() => setManaging(true)}>
      {formatMessage({ id: 'categories.title' })}
    </Button>
  );

  return (
    <>
      <ItemList kind={ARTICLE_KIND} action={action}>
        {(article) => (
          <div>
            <CardMeta>
              <CategoryName article={article} />
            </CardMeta>
            <CardMeta>
              <DateText value={article.created_at} />
            </CardMeta>
          </div>
        )}
      </ItemList>
      {managing && <CategoriesDialog onClose={() => setManaging(false)} />}
    </>
  );
}

export default withOfficeMessages(ArticleListPage);
