// Inlined in the page and allowed by its CSP hash, so that it runs while the shell's script downloads.
import { readBoot } from './read-boot';

readBoot();
