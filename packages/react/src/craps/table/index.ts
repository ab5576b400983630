export { Outlook } from './Outlook';
export { Table } from './Table';
