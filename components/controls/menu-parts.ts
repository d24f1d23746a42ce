// Radix's DropdownMenu would need its code before its button could be shown. This is its menu alone.
export { Menu } from "radix-ui/internal";
