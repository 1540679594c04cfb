// A shared module is shipped whole, so this names only what remotes use. A name, once released, stays.
export {
  Link,
  Navigate,
  NavLink,
  useLocation,
  useNavigate,
  useNavigationType,
  useParams,
  useSearchParams,
} from 'react-router-dom';
export type { LinkProps, NavLinkProps } from 'react-router-dom';
export { authPath, returnPath } from './auth-paths';
