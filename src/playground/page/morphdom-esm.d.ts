// The server gives the page this file from the package, so that nothing has to be bundled.
import morphdom from 'morphdom';

export default morphdom as unknown as typeof morphdom.default;
