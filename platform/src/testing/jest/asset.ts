/** What a picture or a stylesheet is in jsdom, which loads neither. */
export default '/asset.svg';
