-- Until the server has given an alert its keys again, it is compared with every post.
UPDATE "alerts" SET "keys" = ARRAY['ALL ANYWHERE'], "edition" = 0;
